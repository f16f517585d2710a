CFLAGS = -O2 -Wall -Werror -MMD -MP

calc: main.o libsteps.a
	$(CC) $(CFLAGS) $^ -o $@

libsteps.a: operations.o run.o
	$(AR) rcs $@ $^

clean:
	$(RM) calc *.o *.a *.d

-include $(wildcard *.d)
