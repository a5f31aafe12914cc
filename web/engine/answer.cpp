// The one function that the page calls: a question in, and its answer out, both as JSON text.

#include <algorithm>
#include <array>
#include <map>
#include <new>
#include <string>

#include <gallai/core/error.hpp>
#include <gallai/formats/doubt.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/web/engine/engine.hpp>

namespace gallai::web {
namespace {

/// The page's form of reading options shows these flags, which the program takes too.
Json describe(const Json& /*question*/) {
  ReadOptions defaults;
  Json reading = Json::array();
  for (const Option& each : options_of(defaults)) {
    constexpr std::array types{"flag", "toggle", "toggle", "whole", "real", "text", "list"};
    reading.push_back({{"name", each.name},
                       {"flag", option(each.name)},
                       {"type", types.at(static_cast<std::size_t>(each.type))},
                       {"help", each.help},
                       {"placeholder", each.placeholder},
                       {"choices", each.choices}});
  }
  return {{"version", version()},
          {"formats", format_names()},
          {"reading", reading},
          {"check", describe_check()}};
}

Json offers_json(const ReadingDoubt& doubt) {
  ReadOptions defaults;
  Json offers = Json::array();
  for (const Offer& offer : doubt.offers()) {
    Json settings = Json::object();
    for (const auto& setting : offer.settings) {
      std::visit([&](const auto& value) { settings[setting.first] = value; }, setting.second);
    }
    offers.push_back({{"meaning", offer.meaning},
                      {"flags", offer.spelt(options_of(defaults))},
                      {"settings", settings}});
  }
  return offers;
}

Json answer(const char* text) {
  static const std::map<std::string, Json (*)(const Json&)> kinds{
      {"describe", describe}, {"read", read}, {"convert", convert}, {"generate", generate},
      {"solve", solve},       {"play", play}, {"check", check}};
  spell_options_with(as_flag);
  try {
    const Json question = Json::parse(text);
    return {{"answer", kinds.at(question.at("kind"))(question)}};
  } catch (const ReadingDoubt& doubt) {
    return {{"refusal", doubt.what()}, {"offers", offers_json(doubt)}};
  } catch (const Error& error) {
    return {{"refusal", error.what()}};
  } catch (const std::bad_alloc&) {
    return {{"refusal", "this needs more memory than the browser gives a page"}};
  } catch (const std::exception& error) {
    return {{"refusal", std::string("internal error: ") + error.what()}};
  }
}

}  // namespace
}  // namespace gallai::web

/// The answer lasts until the next call.
extern "C" const char* gallai_answer(const char* question) {
  static std::string text;
  text = gallai::web::answer(question).dump(-1, ' ', false, gallai::Json::error_handler_t::replace);
  return text.c_str();
}
