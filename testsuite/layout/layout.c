/* TEST:
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "this test reads x86-64 instructions"
offset() { echo $((16#$(nm prog | awk -v name="$1" '$3 == name { print $1 }') % 64)); }
train -fPIE -pie
optimise -fPIE -pie
equal "$(offset hot) $(offset also_hot)" "0 0"
# Symbols bind when they did: lazily, through the PLT.
instructions hot | has 'strlen@plt'
pgolens decisions --json --kind layout . |
  holds '[.decisions[] | select(.function == "hot").action] | sort == ["aligned"]'

for off in layout align; do
  optimise -fPIE -pie "$ARG-$off=off"
  pgolens decisions --json . | holds 'all(.decisions[]; .action != "aligned")'
done

# With everything off, the program is stock GCC's.
optimise -fPIE -pie "$ARG-hot=gcc" "$ARG-cold=0" "$ARG-icp=off" "$ARG-select=off" "$ARG-inline=off"
mv prog ours
compile -fPIE -pie -fprofile-use
cmp prog ours

optimise -fPIE -pie -falign-functions=4
pgolens decisions --json . | holds 'all(.decisions[]; .action != "aligned")'
*/
#include <stdio.h>
#include <string.h>

__attribute__((noipa)) size_t hot(const char *text)
{
    return strlen(text) * 3;
}

__attribute__((noipa)) size_t also_hot(size_t value)
{
    return value ^ value >> 3;
}

__attribute__((noipa)) size_t seldom(const char *text)
{
    return strchr(text, 'b') - text;
}

int main(void)
{
    size_t sum = seldom("abc");
    for (int i = 0; i < 100000; i++)
        sum = also_hot(sum) + hot("abc");
    printf("%zu\n", sum);
}
