/* The most that a pipe carries: widens it and writes zeros, doing nothing else. Usage: zeros BYTES */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char zeros[1 << 17];
    if (argc != 2 || fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20) < 0) return 2;
    for (size_t left = atoll(argv[1]); left > 0;) {
        ssize_t written = write(STDOUT_FILENO, zeros, left < sizeof zeros ? left : sizeof zeros);
        if (written < 0) return 2;
        left -= written;
    }
    return 0;
}
