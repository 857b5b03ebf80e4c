#include "natural_order.h"

#include <stdbool.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

// Moves both texts past the numbers that they begin with. These may be of any length.
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_length = strspn(*a, DIGITS), b_length = strspn(*b, DIGITS);
    int order = a_length == b_length ? strncmp(*a, *b, a_length) : a_length < b_length ? -1 : 1;
    *a += a_length;
    *b += b_length;
    return order;
}

// A dot comes first, so that "cave.tmx" is before "cave-2.tmx" and "cave 2.tmx".
static int rank_of(char letter) {
    return letter == '.' ? 1 : (unsigned char)letter;
}

int natural_compare(const char *a, const char *b) {
    const char *left = a, *right = b;
    int order = 0;
    while (order == 0 && (*left || *right)) {
        bool are_numbers = strspn(left, DIGITS) > 0 && strspn(right, DIGITS) > 0;
        order = are_numbers ? compare_numbers(&left, &right) : rank_of(*left++) - rank_of(*right++);
    }
    return order != 0 ? order : strcmp(a, b);
}
