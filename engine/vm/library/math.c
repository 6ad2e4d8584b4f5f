/* The parts of `math` that must give the same bits everywhere. */
#include "base/maths.h"
#include "vm/internal.h"

static int push_result(lua_State *L, double value) {
    lua_pushnumber(L, isnan(value) ? NAN : value); /* The sign of a NaN depends on the compiler, and can be printed. */
    return 1;
}

static double other_leg(double leg) { return sqrt((1 - leg) * (1 + leg)); }

static int math_sin(lua_State *L) { return push_result(L, exact_turn(luaL_checknumber(L, 1)).y); }

static int math_cos(lua_State *L) { return push_result(L, exact_turn(luaL_checknumber(L, 1)).x); }

static int math_tan(lua_State *L) {
    Vec2 turn = exact_turn(luaL_checknumber(L, 1));
    return push_result(L, turn.y / turn.x);
}

static int math_asin(lua_State *L) {
    double sine = luaL_checknumber(L, 1);
    return push_result(L, fabs(sine) <= 1 ? exact_atan2(sine, other_leg(sine)) : NAN);
}

static int math_acos(lua_State *L) {
    double cosine = luaL_checknumber(L, 1);
    return push_result(L, fabs(cosine) <= 1 ? exact_atan2(other_leg(cosine), cosine) : NAN);
}

static int math_atan(lua_State *L) {
    double y = luaL_checknumber(L, 1), x = luaL_optnumber(L, 2, 1);
    return push_result(L, exact_atan2(y, x));
}

static int math_exp(lua_State *L) { return push_result(L, exact_exp(luaL_checknumber(L, 1))); }

static double whole_power(double base, int exponent) {
    double power = 1;
    for (int left = abs(exponent); left; left >>= 1) {
        if (left & 1) power *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / power : power;
}

/* People count digits with math.floor(math.log(1000, 10)), so a whole power must give a whole number. */
static double log_in_base(double x, double base) {
    double result = exact_log(x) / exact_log(base), whole = round(result);
    return fabs(whole) < 1024 && whole_power(base, (int)whole) == x ? whole : result;
}

static int math_log(lua_State *L) {
    double x = luaL_checknumber(L, 1);
    return push_result(L, lua_isnoneornil(L, 2) ? exact_log(x) : log_in_base(x, luaL_checknumber(L, 2)));
}

static int math_log10(lua_State *L) { return push_result(L, log_in_base(luaL_checknumber(L, 1), 10)); }

static int math_pow(lua_State *L) {
    double base = luaL_checknumber(L, 1);
    return push_result(L, exact_pow(base, luaL_checknumber(L, 2)));
}

/* Halved in two steps, so that it overflows only where the result does. */
static double half_exp(double x) { return exact_exp(x / 2) / 2 * exact_exp(x / 2); }

static double hyperbolic_cosine(double x) { return half_exp(x) + half_exp(-x); }

/* Near zero the two halves would cancel. */
static double hyperbolic_sine(double x) {
    if (!(fabs(x) < 1)) return half_exp(x) - half_exp(-x);
    double sum = 1;
    for (int n = 18; n > 0; n -= 2) sum = 1 + sum * x * x / (n * (n + 1));
    return x * sum;
}

static int math_cosh(lua_State *L) { return push_result(L, hyperbolic_cosine(luaL_checknumber(L, 1))); }

static int math_sinh(lua_State *L) { return push_result(L, hyperbolic_sine(luaL_checknumber(L, 1))); }

static int math_tanh(lua_State *L) {
    double x = luaL_checknumber(L, 1);
    return push_result(L, fabs(x) > 20 ? copysign(1, x) : hyperbolic_sine(x) / hyperbolic_cosine(x));
}

/* Lua has these two only when it is built with 5.3's extras. */
static int math_frexp(lua_State *L) {
    double x = luaL_checknumber(L, 1);
    int exponent = 0;
    push_result(L, isfinite(x) ? frexp(x, &exponent) : x);
    lua_pushinteger(L, exponent);
    return 2;
}

static int math_ldexp(lua_State *L) {
    double x = luaL_checknumber(L, 1);
    return push_result(L, ldexp(x, (int)clamp((double)luaL_checkinteger(L, 2), -4096, 4096)));
}

static int math_random(lua_State *L) {
    Rng *rng = vm_host(L)->random;
    int count = lua_gettop(L);
    if (count == 0) return push_result(L, rng_unit(rng));
    if (count > 2) vm_raise(L, "wrong number of arguments to 'random'");
    lua_Integer low = count == 2 ? luaL_checkinteger(L, 1) : 1, high = luaL_checkinteger(L, count);
    if (count == 1 && high == 0) {
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    luaL_argcheck(L, low <= high, count, "interval is empty");
    uint64_t drawn = (uint64_t)low + rng_up_to(rng, (uint64_t)high - (uint64_t)low);
    lua_pushinteger(L, (lua_Integer)drawn);
    return 1;
}

static int math_randomseed(lua_State *L) {
    if (lua_isnoneornil(L, 1))
        vm_raise(L, "math.randomseed needs a number; each game is seeded already, so you can leave this call out");
    double number = luaL_checknumber(L, 1);
    luaL_argcheck(L, !isnan(number), 1, "not a number");
    int is_integer;
    uint64_t seed = (uint64_t)lua_tointegerx(L, 1, &is_integer);
    if (!is_integer) memcpy(&seed, &number, sizeof seed);
    *vm_host(L)->random = rng_seeded(seed ^ mix_bits((uint64_t)luaL_optinteger(L, 2, 0)));
    return 0;
}

void patch_math(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"sin", math_sin},     {"cos", math_cos},       {"tan", math_tan},
        {"asin", math_asin},   {"acos", math_acos},     {"atan", math_atan},
        {"exp", math_exp},     {"log", math_log},       {"atan2", math_atan},
        {"log10", math_log10}, {"pow", math_pow},       {"cosh", math_cosh},
        {"sinh", math_sinh},   {"tanh", math_tanh},     {"frexp", math_frexp},
        {"ldexp", math_ldexp}, {"random", math_random}, {"randomseed", math_randomseed},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
