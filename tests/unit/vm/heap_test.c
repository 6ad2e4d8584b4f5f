#include "base/random.h"
#include "testing.h"
#include "vm/heap.h"

typedef struct {
    uint8_t *bytes, fill;
    size_t size;
} Block;

TEST(blocks_keep_their_content_and_the_count_is_exact) {
    enum { LIMIT = 600000 };
    Heap heap;
    heap_init(&heap);
    Block blocks[200] = {0};
    Rng rng = rng_seeded(1);
    size_t total = 0, refusals = 0;
    for (int round = 0; round < 20000; round++) {
        Block *block = &blocks[rng_up_to(&rng, COUNT_OF(blocks) - 1)];
        size_t size = 1 + rng_up_to(&rng, UINT64_C(1) << rng_up_to(&rng, 16));
        uint8_t *bytes = heap_resize(&heap, block->bytes, block->size, size, LIMIT);
        assert_int_equal(bytes != NULL, total - block->size + size <= LIMIT);
        refusals += !bytes;
        if (!bytes) continue;
        size_t kept = MIN_OF(size, block->size);
        assert_true(!kept || (bytes[0] == block->fill && memcmp(bytes, bytes + 1, kept - 1) == 0));
        total += size - block->size;
        *block = (Block){memset(bytes, round & 0xff, size), (uint8_t)round, size};
        assert_int_equal(heap.used, total);
    }
    assert_true(refusals > 0);
    for (size_t i = 0; i < COUNT_OF(blocks); i++) heap_free(&heap, blocks[i].bytes, blocks[i].size);
    assert_int_equal(heap.used, 0);
    heap_release(&heap);
}

TEST(small_blocks_come_from_the_pool_and_are_used_again) {
    Heap heap;
    heap_init(&heap);
    if (!heap.pool) skip_because("the sanitizers need plain malloc");
    for (size_t size = 1; size <= 32 << 10; size++) {
        char *block = heap_resize(&heap, NULL, 0, size, SIZE_MAX);
        assert_true(block >= heap.pool && block + size <= heap.pool + heap.pool_used);
        heap_free(&heap, block, size);
    }
    assert_in_range(heap.pool_used, 1, 256 << 10);
    heap_release(&heap);
}

static size_t count_outsiders(const Heap *heap) {
    size_t count = 0;
    for (void *const *outsider = (void *const *)heap->outsiders; outsider; outsider = *outsider) count++;
    return count;
}

/* The sanitizers see that they are freed. */
TEST(large_blocks_are_known_until_the_heap_is_released) {
    enum { LARGE = 40000 };
    Heap heap;
    heap_init(&heap);
    void *blocks[5];
    for (size_t i = 0; i < COUNT_OF(blocks); i++) blocks[i] = heap_resize(&heap, NULL, 0, LARGE, SIZE_MAX);
    assert_non_null(heap_resize(&heap, blocks[1], LARGE, (size_t)100 * LARGE, SIZE_MAX));
    for (size_t i = 0; i < COUNT_OF(blocks); i += 2) heap_free(&heap, blocks[i], LARGE);
    assert_int_equal(count_outsiders(&heap), 2);
    heap_release(&heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(blocks_keep_their_content_and_the_count_is_exact),
                                       cmocka_unit_test(small_blocks_come_from_the_pool_and_are_used_again),
                                       cmocka_unit_test(large_blocks_are_known_until_the_heap_is_released)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
