cmake_minimum_required(VERSION 3.17)
project(calc C)
include(CheckCSourceRuns)
check_c_source_runs("int main(void) { return 0; }" PROGRAMS_RUN)

add_library(steps SHARED operations.c run.c)
add_executable(calc main.c)
target_link_libraries(calc PRIVATE steps)
