/* Balanced strings by Algorithm P of Knuth's TAOCP 7.2.1.6, copied into a large buffer.
 * That algorithm starts at ()()(), so its order is the reverse of Hravo's. Usage: brackets N */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 64, BUFFER = 1 << 17 };

int main(int argc, char **argv) {
    static char buffer[BUFFER + LONGEST];
    char a[LONGEST + 1] = {')'};
    int n = argc == 2 ? atoi(argv[1]) : 0;
    if (n < 4 || n >= LONGEST || n % 2) return 2;
    for (int k = 1; k <= n; k++) a[k] = k % 2 ? '(' : ')';
    a[n + 1] = '\n';

    size_t used = 0;
    for (int m = n - 1;;) {
        memcpy(buffer + used, a + 1, LONGEST);
        used += n + 1;
        if (used >= BUFFER) {
            fwrite(buffer, 1, used, stdout);
            used = 0;
        }
        a[m] = ')';
        if (a[m - 1] == ')') {
            a[--m] = '(';
            continue;
        }
        int j = m - 1;
        for (int k = n - 1; a[j] == '('; j--, k -= 2) {
            a[j] = ')';
            a[k] = '(';
        }
        if (j == 0) break;
        a[j] = '(';
        m = n - 1;
    }
    fwrite(buffer, 1, used, stdout);
    return 0;
}
