/* One handle serves a whole tree. It gives no names, so ignored files are news too. */
#include "os/lookout.h"

#include "os/windows/system.h"

typedef struct {
    char *top;
    HANDLE changes;
} Tree;

struct Lookout {
    ARRAY(Tree) trees;
};

Lookout *lookout_create(bool (*is_ignored)(const char *name)) {
    (void)is_ignored;
    return NEW(Lookout);
}

static void let_go(Tree *tree) {
    if (tree->changes != INVALID_HANDLE_VALUE) FindCloseChangeNotification(tree->changes);
    tree->changes = INVALID_HANDLE_VALUE;
}

void lookout_destroy(Lookout *lookout) {
    ARRAY_EACH (tree, lookout->trees) {
        let_go(tree);
        free(tree->top);
    }
    ARRAY_FREE(lookout->trees);
    free(lookout);
}

static Tree *tree_at(Lookout *lookout, const char *top) {
    ARRAY_EACH (tree, lookout->trees)
        if (text_equal(tree->top, top)) return tree;
    ARRAY_PUSH(lookout->trees, (Tree){text_copy(top), INVALID_HANDLE_VALUE});
    return &ARRAY_LAST(lookout->trees);
}

void lookout_add(Lookout *lookout, const char *folder, bool is_top) {
    const DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
                          FILE_NOTIFY_CHANGE_LAST_WRITE;
    if (!is_top) return;
    Tree *tree = tree_at(lookout, folder);
    let_go(tree);
    wchar_t *path = system_path(folder);
    tree->changes = FindFirstChangeNotificationW(path, TRUE, changes);
    free(path);
}

/* A tree with news is let go until it is added again, since a folder that is held cannot finish being deleted. */
News lookout_take_news(Lookout *lookout) {
    News news = NEWS_UNLIKELY;
    size_t kept = 0;
    ARRAY_EACH (tree, lookout->trees) {
        if (tree->changes != INVALID_HANDLE_VALUE && WaitForSingleObject(tree->changes, 0) == WAIT_TIMEOUT) {
            lookout->trees.items[kept++] = *tree;
            continue;
        }
        news = NEWS_POSSIBLE;
        let_go(tree);
        free(tree->top);
    }
    lookout->trees.count = kept;
    return news;
}
