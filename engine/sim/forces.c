#include "base/maths.h"
#include "sim/internal.h"
#include "sim/kernels/kernels.h"

void world_apply_force(World *world, NameId tag, const Force *force) {
    sim_kernels()->push_bodies(&world->bodies, &world_group(world, tag)->members, world->field, force);
}

void world_face_course(World *world, NameId tag) {
    double *const *number = world->bodies.number;
    SLOT_SET_EACH (slot, world_group(world, tag)->members) {
        Vec2 velocity = {number[BODY_VX][slot], number[BODY_VY][slot]};
        if (velocity.x || velocity.y) number[BODY_ANGLE][slot] = exact_atan2(velocity.y, velocity.x);
    }
}
