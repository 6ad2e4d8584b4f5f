#include "child.h"

#include "base/memory.h"

bool children_race(Role *role, int count) {
    ARRAY(Child *) children = {0};
    for (int i = 0; i < count; i++) ARRAY_PUSH(children, child_start(role, i));
    bool ok = true;
    ARRAY_EACH (child, children) ok &= child_await_pause(*child);
    ARRAY_EACH (child, children) child_resume(*child);
    ARRAY_EACH (child, children) ok &= child_finish(*child);
    ARRAY_FREE(children);
    return ok;
}
