#pragma once

#include <gallai/problems/fields.hpp>
#include <gallai/problems/nim.hpp>

namespace gallai {

void nim_fields(const Piles& piles, const NimOptions& options, const NimAnswer& answer,
                problems::Fields& out);
void nim_table_fields(const NimTable& table, problems::Fields& out);

}  // namespace gallai
