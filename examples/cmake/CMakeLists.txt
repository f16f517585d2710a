#   cmake -B build -DPGOLENS_MODE=generate && cmake --build build
#   build/calc amxam 1000000
#   cmake -B build -DPGOLENS_MODE=use && cmake --build build
cmake_minimum_required(VERSION 3.17)
set(CMAKE_BUILD_TYPE Release CACHE STRING "A profile helps only an optimised build")
project(calc C)

find_package(pgolens REQUIRED)

# Static, or shared with -DBUILD_SHARED_LIBS=ON.
add_library(steps src/operations.c src/run.c)
add_executable(calc src/main.c)
target_link_libraries(calc PRIVATE steps)

pgolens_enable(steps dump)
pgolens_enable(calc dump)
