#pragma once

namespace bridge {

class Store;

// Brings a new or older metadata database to the present format. Throws Failure for any other file.
void migrate(Store &store);

} // namespace bridge
