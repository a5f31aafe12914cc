#include <gallai/records/packed_list.hpp>

#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace gallai {
namespace {

std::vector<std::string> every_text(std::string_view letters, std::size_t longest) {
  std::vector<std::string> texts{""};
  for (std::size_t i = 0; texts[i].size() < longest; ++i) {
    for (const char letter : letters) texts.push_back(texts[i] + letter);
  }
  return texts;
}

TEST(PlainList, TakesJustWhatAGeneralParserTakes) {
  int taken = 0;
  for (const std::string& rest : every_text("[],01", 6)) {
    const std::string text = "[" + rest;
    const bool is_plain = plain_list_length(text) == text.size();
    EXPECT_EQ(is_plain, nlohmann::json::accept(text)) << text;
    taken += is_plain ? 1 : 0;
  }
  EXPECT_GT(taken, 50);
}

TEST(PlainList, EndsAtItsOwnBracket) {
  EXPECT_EQ(plain_list_length("[[1,20],[],[[3]]],[4]"), 17);
  EXPECT_EQ(plain_list_length("[4294967295]}"), 12);
}

TEST(PlainList, LeavesAllElseToAGeneralParser) {
  for (const std::string_view text :
       {"", "7", "[1, 2]", "[-1]", "[1.5]", "[1e3]", "[\"1\"]", "[12345678901]", "[[[[1]]]]"}) {
    EXPECT_FALSE(plain_list_length(text)) << text;
  }
}

}  // namespace
}  // namespace gallai
