#pragma once

namespace gallai {

/// An integer of 128 bits.
__extension__ using Wide = __int128;

}  // namespace gallai
