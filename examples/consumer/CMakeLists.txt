# A project that uses swanlake: an installed one, or with -DSWANLAKE_GIT=URL, one that it fetches.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(SWANLAKE_GIT)
  include(FetchContent)
  FetchContent_Declare(swanlake GIT_REPOSITORY ${SWANLAKE_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(swanlake)
else()
  find_package(swanlake 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE swanlake::swanlake)
