#include "classroom/names.hpp"

#include <gtest/gtest.h>

namespace cardgame::classroom {
namespace {

TEST(Names, OnlyHangulIsComposed) {
  EXPECT_EQ(readable("1_\u1100\u1175\u11B7/\u1100\u1161.c"), "1_김/가.c");
  EXPECT_EQ(readable("기\u11B7\u1100\u1161"), "김가");
  for (const char* name : {"", "e\u0301", "\uF9E1", "\u1100_\u1161", "김\u11B7", "가\u11A7"})
    EXPECT_EQ(readable(name), name);
}

}  // namespace
}  // namespace cardgame::classroom
