// 16-bit floating point, for cuda_fp16.h and cuda_bf16.h. Each operation is done in double
// precision and rounded once.
#ifndef SIM_SMALL_FLOATS_H
#define SIM_SMALL_FLOATS_H

#include "../cuda_runtime.h"

namespace lost_updates
{

template <int fraction_bits> struct Format {
    static constexpr int bias = (1 << (14 - fraction_bits)) - 1;
    static constexpr int one = 1 << fraction_bits; // the bit that a normal number leaves out
    static constexpr int sign = 0x8000;
    static constexpr int infinity = sign - one;

    static float value_of(unsigned short bits)
    {
        int size = bits & ~sign;
        int exponent = size >> fraction_bits;
        float value = size > infinity    ? NAN
                      : size == infinity ? INFINITY
                      : exponent == 0    ? ldexpf(size, 1 - bias - fraction_bits)
                                      : ldexpf(one + size % one, exponent - bias - fraction_bits);
        return bits & sign ? -value : value;
    }

    static unsigned short bits_of(double value, double (*round)(double) = rint)
    {
        if (value != value)
            return sign - 1;
        int exponent = fabs(value) < ldexp(1, 1 - bias) ? 1 - bias : ilogb(fmin(fabs(value), 1e99));
        // A fraction that rounds up to two carries into the exponent by itself.
        double size =
            fabs(round(ldexp(value, fraction_bits - exponent))) + (exponent + bias - 1.0) * one;
        bool may_overflow = fabs(value) == INFINITY || round(copysign(0.75, value)) != 0;
        return (signbit(value) ? sign : 0) |
               (int)fmin(size, may_overflow ? infinity : infinity - 1);
    }
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators
#define SIM_ARITHMETIC(Type, sign, result)                    \
    friend SIM_INLINE Type operator sign(Type a, Type b)      \
    {                                                         \
        return result;                                        \
    }                                                         \
    friend SIM_INLINE Type &operator sign##=(Type &a, Type b) \
    {                                                         \
        return a = a sign b;                                  \
    }
#define SIM_ONE_OPERATOR(sign) SIM_ARITHMETIC(Small, sign, (double)a sign(double) b)
#define SIM_PAIR_OPERATOR(sign) SIM_ARITHMETIC(Pair, sign, Pair(a.x sign b.x, a.y sign b.y))
#define SIM_COMPARISON(sign)                               \
    friend SIM_INLINE bool operator sign(Small a, Small b) \
    {                                                      \
        return (float)a sign(float) b;                     \
    }
#define SIM_STEP(sign, step)                             \
    friend SIM_INLINE Small &operator sign(Small &a)     \
    {                                                    \
        return a += step;                                \
    }                                                    \
    friend SIM_INLINE Small operator sign(Small &a, int) \
    {                                                    \
        Small old = a;                                   \
        a = old + Small(step);                           \
        return old;                                      \
    }
// NOLINTEND(bugprone-macro-parentheses)

template <int fraction_bits> struct Small {
    unsigned short bits;

    Small() = default;
    template <class Number,
              class = typename std::enable_if<std::is_arithmetic<Number>::value>::type>
    SIM_INLINE Small(Number value) : bits(Format<fraction_bits>::bits_of(value))
    {
    }
    template <int other_bits>
    SIM_INLINE explicit Small(Small<other_bits> other) : Small((float)other)
    {
    }
    // These two are templates so that the type stays trivial to copy.
    template <class = void> SIM_INLINE Small(const volatile Small &other) : bits(other.bits)
    {
    }
    template <class = void> SIM_INLINE void operator=(Small other) volatile
    {
        bits = other.bits;
    }
    static SIM_INLINE Small rounded(double value, double (*round)(double))
    {
        return with_bits(Format<fraction_bits>::bits_of(value, round));
    }
    static SIM_INLINE Small with_bits(unsigned short pattern)
    {
        Small number;
        number.bits = pattern;
        return number;
    }
    SIM_INLINE operator float() const
    {
        return Format<fraction_bits>::value_of(bits);
    }
    friend SIM_INLINE Small operator-(Small a)
    {
        return with_bits(a.bits ^ 0x8000);
    }
    friend SIM_INLINE Small operator+(Small a)
    {
        return a;
    }
    SIM_STEP(++, 1)
    SIM_STEP(--, -1)
    SIM_ONE_OPERATOR(+)
    SIM_ONE_OPERATOR(-)
    SIM_ONE_OPERATOR(*)
    SIM_ONE_OPERATOR(/)
    SIM_COMPARISON(==)
    SIM_COMPARISON(!=)
    SIM_COMPARISON(<)
    SIM_COMPARISON(<=)
    SIM_COMPARISON(>)
    SIM_COMPARISON(>=)
};

template <class One> struct alignas(4) Pair {
    One x, y;

    Pair() = default;
    SIM_INLINE Pair(One low, One high) : x(low), y(high)
    {
    }
    friend SIM_INLINE Pair operator-(Pair a)
    {
        return {-a.x, -a.y};
    }
    friend SIM_INLINE bool operator==(Pair a, Pair b)
    {
        return a.x == b.x && a.y == b.y;
    }
    SIM_PAIR_OPERATOR(+)
    SIM_PAIR_OPERATOR(-)
    SIM_PAIR_OPERATOR(*)
    SIM_PAIR_OPERATOR(/)
};

} // namespace lost_updates

#endif
