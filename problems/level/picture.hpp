#pragma once

#include <utility>
#include <vector>

#include <gallai/problems/picture.hpp>

namespace gallai::problems {

[[nodiscard]] inline Picture level_picture(std::vector<Vertex> centres, std::vector<Vertex> gyms) {
  return {{{Look::orange_box, "healing centres", std::move(centres)},
           {Look::blue_oval, "gyms", std::move(gyms)}}};
}

}  // namespace gallai::problems
