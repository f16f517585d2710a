// prog SEED BODIES STEPS: stirs circles, boxes and jointed pairs in a bowl, casts rays, and prints
// a checksum.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "box2d/box2d.h"

static uint64_t state;

static float between(float low, float high)
{
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return low + (high - low) * (state >> 48) / 65536;
}

struct NearestHit : b2RayCastCallback {
    float nearest = 1;

    float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float fraction) override
    {
        return nearest = fraction;
    }
};

static b2Body *add_body(b2World &world, b2BodyType type, b2Vec2 position, const b2Shape &shape)
{
    b2BodyDef definition;
    definition.type = type;
    definition.position = position;
    b2Body *body = world.CreateBody(&definition);
    body->CreateFixture(&shape, 1);
    return body;
}

static void populate(b2World &world, int bodies)
{
    const b2Vec2 corners[] = {{-16, 60}, {16, 60}, {16, 6}, {8, 0}, {-8, 0}, {-16, 6}};
    b2ChainShape bowl;
    bowl.CreateLoop(corners, 6);
    add_body(world, b2_staticBody, {0, 0}, bowl);
    b2PolygonShape box;
    box.SetAsBox(4, 0.3f);
    add_body(world, b2_kinematicBody, {0, 5.5f}, box)->SetAngularVelocity(0.8f);
    b2Body *previous = nullptr;
    for (int i = 0; i < bodies; i++) {
        b2Vec2 position(i % 22 * 1.3f - 13.5f, i / 22 * 1.3f + 7);
        b2CircleShape circle;
        circle.m_radius = between(0.25f, 0.6f);
        box.SetAsBox(circle.m_radius, between(0.2f, 0.5f));
        const b2Shape *shapes[] = {&box, &circle};
        b2Body *body = add_body(world, b2_dynamicBody, position, *shapes[between(0, 1) < 0.4f]);
        if (i % 22 && between(0, 1) < 0.15f) {
            b2RevoluteJointDef hinge;
            hinge.Initialize(previous, body, position);
            b2DistanceJointDef rod;
            rod.Initialize(previous, body, previous->GetPosition(), position);
            const b2JointDef *joints[] = {&hinge, &rod};
            world.CreateJoint(joints[i % 2]);
        }
        previous = body;
    }
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    state = atoi(argv[1]);
    b2World world({0, -10});
    populate(world, atoi(argv[2]));
    unsigned sum = 0;
    for (int steps = atoi(argv[3]); steps > 0; steps--) {
        world.Step(1 / 60.f, 8, 3);
        for (int ray = 0; ray < 20; ray++) {
            NearestHit hit;
            world.RayCast(&hit, {0, 40}, {between(-16, 16), 0});
            sum = sum * 31 + int(hit.nearest * 1000);
        }
        sum = sum * 31 + world.GetContactCount();
    }
    printf("%08x\n", sum);
}
