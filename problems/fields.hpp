#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/instance.hpp>
#include <gallai/core/rational.hpp>
#include <gallai/records/packed_list.hpp>

namespace gallai::problems {

/// Takes the named parts of an answer. A problem lists them once, and each front end keeps them in
/// its own way: a record has vertices by name and exact numbers as text, and Python has arrays,
/// integers and fractions. The items of a list have no names.
class Fields {
 public:
  using Name = std::string_view;
  using Contents = std::function<void()>;

  Fields() = default;
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;
  virtual ~Fields() = default;

  virtual void nothing(Name name) = 0;
  virtual void flag(Name name, bool value) = 0;
  virtual void count(Name name, std::uint64_t value) = 0;
  virtual void text(Name name, std::string_view value) = 0;
  virtual void whole(Name name, const BigInteger& value) = 0;
  virtual void fraction(Name name, const Rational& value) = 0;
  virtual void vertex(Name name, Vertex value) = 0;
  virtual void vertices(Name name, std::span<const Vertex> value) = 0;
  virtual void edges(Name name, std::span<const Edge> value) = 0;

  /// What `contents` adds goes inside.
  virtual void list(Name name, const Contents& contents) = 0;
  virtual void group(Name name, const Contents& contents) = 0;

  /// A list, to which `add` adds each of the items.
  template <typename Items, typename Add>
  void each(Name name, const Items& items, Add add) {
    list(name, [&] { std::ranges::for_each(items, add); });
  }

  /// A list with a group for each of the items, which `fill` fills.
  template <typename Items, typename Fill>
  void groups(Name name, const Items& items, Fill fill) {
    each(name, items, [&](const auto& item) { group({}, [&] { fill(item); }); });
  }

  void texts(Name name, std::span<const std::string> value) {
    each(name, value, [&](const std::string& item) { text({}, item); });
  }
  void fractions(Name name, std::span<const Rational> value) {
    each(name, value, [&](const Rational& item) { fraction({}, item); });
  }
  void vertex_sets(Name name, std::span<const std::vector<Vertex>> value) {
    each(name, value, [&](const std::vector<Vertex>& item) { vertices({}, item); });
  }

  /// Adds a `status` if a limit ran out, or if two methods differ and `disagreement` says where.
  void trouble(bool unknown, std::string_view disagreement = {});
};

using FieldWriter = std::function<void(Fields&)>;

/// The fields as a record's `result`. `graph` names their vertices, if they have any. Only the
/// edges that are in no list or group are ever packed.
[[nodiscard]] Json fields_json(const FieldWriter& write, const Instance* graph = nullptr,
                               Lists lists = Lists::expanded);

}  // namespace gallai::problems
