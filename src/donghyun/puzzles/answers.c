#include "donghyun/puzzles/answers.h"

#include "donghyun/puzzles/puzzles.h"

#include <inttypes.h>

static void print_line(Buffer *output, int64_t number)
{
    buffer_printf(output, "%" PRId64 "\n", number);
}

static bool is_prime(int64_t number)
{
    for (int64_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return number >= 2;
}

void answer_three(const int64_t *input, Buffer *output)
{
    (void)input;
    print_line(output, 3);
}

void answer_hundred(const int64_t *input, Buffer *output)
{
    (void)input;
    print_line(output, 100);
}

void answer_three_two_one(const int64_t *input, Buffer *output)
{
    (void)input;
    buffer_printf(output, "3\n2\n1\n");
}

void answer_echo(const int64_t *input, Buffer *output)
{
    print_line(output, input[0]);
}

void answer_sum(const int64_t *input, Buffer *output)
{
    print_line(output, input[0] + input[1]);
}

void answer_square(const int64_t *input, Buffer *output)
{
    print_line(output, input[0] * input[0]);
}

void answer_difference(const int64_t *input, Buffer *output)
{
    print_line(output, input[0] - input[1]);
}

void answer_shares(const int64_t *input, Buffer *output)
{
    print_line(output, input[0] / input[1]);
    print_line(output, input[0] % input[1]);
}

void answer_letter(const int64_t *input, Buffer *output)
{
    buffer_printf(output, "%c\n", 'A' + (int)input[0] - 1);
}

void answer_average(const int64_t *input, Buffer *output)
{
    int thousandths = (int)(input[0] + input[1]) * 1000 / 2;
    buffer_printf(output, "%d.%03d\n", thousandths / 1000, thousandths % 1000);
}

void answer_sameness(const int64_t *input, Buffer *output)
{
    print_line(output, input[0] == input[1] ? 1 : 0);
}

void answer_larger(const int64_t *input, Buffer *output)
{
    print_line(output, input[0] > input[1] ? input[0] : input[1]);
}

void answer_countdown(const int64_t *input, Buffer *output)
{
    for (int64_t left = input[0]; left >= 1; left--)
        print_line(output, left);
}

void answer_total(const int64_t *input, Buffer *output)
{
    int64_t total = 0;
    for (int i = 0; input[i] != 0; i++)
        total += input[i];
    print_line(output, total);
}

void answer_stairs(const int64_t *input, Buffer *output)
{
    for (int row = 1; row <= input[0]; row++) {
        for (int block = 0; block < row; block++)
            buffer_add_byte(output, '#');
        buffer_add_byte(output, '\n');
    }
}

void answer_rabbits(const int64_t *input, Buffer *output)
{
    int64_t last_month = 0, this_month = 1;
    for (int month = 1; month < input[0]; month++) {
        int64_t next_month = last_month + this_month;
        last_month = this_month;
        this_month = next_month;
    }
    print_line(output, this_month);
}

void answer_digit_sum(const int64_t *input, Buffer *output)
{
    int64_t sum = 0;
    for (int64_t rest = input[0]; rest > 0; rest /= 10)
        sum += rest % 10;
    print_line(output, sum);
}

void answer_claps(const int64_t *input, Buffer *output)
{
    int claps = 0;
    for (int64_t rest = input[0]; rest > 0; rest /= 10) {
        int64_t digit = rest % 10;
        if (digit == 3 || digit == 6 || digit == 9)
            claps++;
    }
    print_line(output, claps);
}

void answer_primeness(const int64_t *input, Buffer *output)
{
    print_line(output, is_prime(input[0]) ? 1 : 0);
}

void answer_primes(const int64_t *input, Buffer *output)
{
    for (int number = 2; number <= input[0]; number++)
        if (is_prime(number))
            print_line(output, number);
}

void deal_acorns(Rng *rng, Buffer *input)
{
    int acorns = rng_below(rng, 1001);
    int squirrels = 1 + rng_below(rng, 100);
    buffer_printf(input, "%d %d", acorns, squirrels);
}

void deal_two_often_equal(Rng *rng, Buffer *input)
{
    int first = 1 + rng_below(rng, 99);
    int second = rng_below(rng, 2) == 0 ? first : 1 + rng_below(rng, 99);
    buffer_printf(input, "%d %d", first, second);
}

void deal_coins(Rng *rng, Buffer *input)
{
    int count = 1 + rng_below(rng, MOST_INPUT_NUMBERS - 1);
    for (int i = 0; i < count; i++)
        buffer_printf(input, "%d ", 1 + rng_below(rng, 500));
    buffer_printf(input, "0");
}

static int deal_prime(Rng *rng, int limit)
{
    int number = 0;
    while (!is_prime(number))
        number = rng_below(rng, limit);
    return number;
}

/* Most numbers have a small divisor, so they would let a program pass that tries only a few. */
void deal_prime_or_nearly(Rng *rng, Buffer *input)
{
    int number;
    if (rng_below(rng, 2) == 0) {
        number = deal_prime(rng, 10000);
    } else {
        number = deal_prime(rng, 100);
        number *= deal_prime(rng, 100);
    }
    buffer_printf(input, "%d", number);
}
