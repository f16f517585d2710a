/* GCC 11's coverage.h includes this file, which its plugin headers lack.  We need nothing of it. */
