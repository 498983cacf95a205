#pragma once

namespace bridge {

// "BMCP", in the header of a metadata database. It marks copies too, so that none is ever served as a source.
constexpr int metadataApplicationId = 0x424D4350;

} // namespace bridge
