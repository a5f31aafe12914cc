#include <gallai/core/variable.hpp>

namespace gallai {

void Facts::turn_to(const RawGraph& graph) {
  raw_ = &graph;
  structures_.clear();
  values_.clear();
  instance_.reset();
}

const Instance& Facts::instance() {
  if (instance_) return *instance_;
  RawGraph loopless = *raw_;
  std::erase_if(loopless.edges, [](Edge edge) { return edge.u == edge.v; });
  return instance_.emplace(std::move(loopless));
}

const Value& Facts::value(OfGraph variable) {
  for (const auto& [known, found] : values_) {
    if (known == variable) return found;
  }
  Value found = variable(*this);
  return values_.emplace_back(variable, std::move(found)).second;
}

void* Facts::find(const Shelf& shelf, const void* key) {
  for (const auto& [held, thing] : shelf) {
    if (held == key) return thing.get();
  }
  return nullptr;
}

void* Facts::hold(Shelf& shelf, const void* key, std::shared_ptr<void> thing) {
  return shelf.emplace_back(key, std::move(thing)).second.get();
}

}  // namespace gallai
