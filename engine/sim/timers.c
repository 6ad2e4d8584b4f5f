#include "sim/timers.h"

static bool sooner(const Timer *a, const Timer *b) { return a->due != b->due ? a->due < b->due : a->id < b->id; }

void timers_add(Timers *timers, Timer timer) {
    ARRAY_PUSH(timers->heap, timer);
    Timer *heap = timers->heap.items;
    size_t at = timers->heap.count - 1;
    for (; at > 0 && sooner(&timer, &heap[(at - 1) / 2]); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = timer;
}

bool timers_take_due(Timers *timers, uint64_t tick, Timer *timer) {
    Timer *heap = timers->heap.items;
    if (!timers->heap.count || heap[0].due > tick) return false;
    *timer = heap[0];
    size_t count = --timers->heap.count, at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && sooner(&heap[child + 1], &heap[child])) child++;
        if (!sooner(&heap[child], &heap[count])) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return true;
}

static int compare_timers(const void *a, const void *b) { return sooner(b, a) - sooner(a, b); }

void timers_sort(Timers *timers) {
    if (timers->heap.count) qsort(timers->heap.items, timers->heap.count, sizeof(Timer), compare_timers);
}
