// The swarm on Box2D 2.4. Usage: box2d_swarm ROCKS TICKS
// The world holds one bounding circle a rock, and convex pieces are tested on demand.
// Box2D has no torus: pairs across the seam are missed, which favours it.
#include <algorithm>
#include <box2d/box2d.h>
#include <chrono>
#include <cstdio>
#include <vector>

#include "cli/bench/specimen.h"

constexpr int VERTS = SPECIMEN_VERTICES, WARM_UP_TICKS = 10;
constexpr double DT = 1.0 / 60;
constexpr double METRES = 0.1; // In a field unit. It tunes the broad phase, whose margin is a fixed 0.1 m.

struct Entity {
    b2Body *body;
    std::vector<b2PolygonShape> pieces;
    b2Transform transform; // where the rock was when the step tested its contacts
};

static bool pieces_overlap(const Entity &a, const Entity &b) {
    b2AABB box, boxes_b[VERTS];
    for (size_t j = 0; j < b.pieces.size(); j++) b.pieces[j].ComputeAABB(&boxes_b[j], b.transform, 0);
    for (const b2PolygonShape &piece : a.pieces) {
        piece.ComputeAABB(&box, a.transform, 0);
        for (size_t j = 0; j < b.pieces.size(); j++)
            if (b2TestOverlap(box, boxes_b[j]) && b2TestOverlap(&piece, 0, &b.pieces[j], 0, a.transform, b.transform))
                return true;
    }
    return false;
}

static b2Vec2 in_metres(Vec2 point) { return b2Vec2(point.x * METRES, point.y * METRES); }

static bool is_convex_corner(const Specimen &rock, int k) {
    Vec2 a = rock.outline[(k + VERTS - 1) % VERTS], b = rock.outline[k % VERTS], c = rock.outline[(k + 1) % VERTS];
    return vec2_cross(vec2_sub(b, a), vec2_sub(c, b)) > 0;
}

// Merges the triangle fan into convex wedges, cutting at reflex corners.
static std::vector<b2PolygonShape> decompose(const Specimen &rock) {
    std::vector<b2PolygonShape> pieces;
    int first = 0;
    while (first < VERTS && is_convex_corner(rock, first)) first++;
    for (int k = first; k < first + VERTS;) {
        b2Vec2 points[b2_maxPolygonVertices] = {b2Vec2_zero, in_metres(rock.outline[k % VERTS])};
        int count = 2;
        do points[count++] = in_metres(rock.outline[++k % VERTS]);
        while (k < first + VERTS && count < b2_maxPolygonVertices && is_convex_corner(rock, k));
        pieces.emplace_back();
        pieces.back().Set(points, count);
        pieces.back().m_radius = 0; // No skin, so that overlap is exact.
    }
    return pieces;
}

static b2Body *add_body(b2World &world, const Specimen &rock, int index) {
    b2BodyDef def; // Box2D collides and then moves, so it starts one tick ahead of the others.
    def.type = b2_dynamicBody;
    def.position = in_metres(vec2_add(rock.position, vec2_scale(rock.velocity, DT)));
    def.angle = rock.angle + rock.spin * DT;
    def.linearVelocity = in_metres(rock.velocity);
    def.angularVelocity = rock.spin;
    def.userData.pointer = index;
    b2CircleShape circle;
    for (Vec2 point : rock.outline) circle.m_radius = std::max(circle.m_radius, in_metres(point).Length());
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.isSensor = true;
    b2Body *body = world.CreateBody(&def);
    body->CreateFixture(&fixture);
    return body;
}

static double wrap(double value, double size) {
    return value < 0 ? value + size : value >= size ? value - size : value;
}

// Returns how many pairs overlap.
static int step(b2World &world, std::vector<Entity> &entities, double side) {
    for (Entity &entity : entities) {
        b2Vec2 place = entity.body->GetPosition(), wrapped(wrap(place.x, side), wrap(place.y, side));
        if (place != wrapped) entity.body->SetTransform(wrapped, entity.body->GetAngle());
        entity.transform = entity.body->GetTransform();
    }
    world.Step(DT, 1, 1);
    int pairs = 0;
    for (b2Contact *contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        if (!contact->IsTouching()) continue;
        pairs += pieces_overlap(entities[contact->GetFixtureA()->GetBody()->GetUserData().pointer],
                                entities[contact->GetFixtureB()->GetBody()->GetUserData().pointer]);
    }
    return pairs;
}

int main(int argc, char **argv) {
    const int count = argc == 3 ? atoi(argv[1]) : 0, ticks = argc == 3 ? atoi(argv[2]) : 0;
    if (count < 1 || ticks < 1) return fputs("usage: box2d_swarm ROCKS TICKS\n", stderr), 2;
    const double side = sqrt((double)count * SPECIMEN_AREA);

    b2World world(b2Vec2_zero);
    world.SetAllowSleeping(false);
    world.SetContinuousPhysics(false);
    world.SetAutoClearForces(false);
    std::vector<Entity> entities(count);
    uint64_t random = SPECIMEN_SEED;
    for (int i = 0; i < count; i++) {
        Specimen rock = specimen_next(&random, side);
        entities[i].body = add_body(world, rock, i);
        entities[i].pieces = decompose(rock);
    }

    for (int tick = 0; tick < WARM_UP_TICKS; tick++) step(world, entities, side * METRES);
    std::vector<double> ms(ticks);
    double pairs = 0;
    for (double &sample : ms) {
        auto start = std::chrono::steady_clock::now();
        pairs += step(world, entities, side * METRES);
        sample = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::sort(ms.begin(), ms.end());
    printf("{\"median_ms\":%.6f,\"pairs\":%.3f}\n", ms[(ticks - 1) / 2], pairs / ticks);
}
