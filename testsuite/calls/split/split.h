/* A program whose hot call, in caller.c, goes to a public and a static function of target.c. */
typedef long operation(long);

long drive(operation *target, long rounds);
operation step;
operation *pick(int which);
