#pragma once

#include "formats/object_graph.hpp"

// Python's pickles, protocols 1 to 5. The reader only builds data: it never imports or calls
// anything. What a call would have made is a container of at most its items, unless the Delegate
// knows better.
namespace thc::formats::pickle {

class Delegate {
 public:
  virtual ~Delegate() = default;
  // What a persistent id stands for.
  virtual Object persistent(Object id) = 0;
  // What the call of a global with a tuple stands for, or an Object::Kind::other if it is unknown.
  virtual Object call(Object function, Object arguments) = 0;
};

// Reads one pickle into the graph, and returns its value.
Object read(Cursor& cursor, ObjectGraph& graph, Delegate& delegate);

}  // namespace thc::formats::pickle
