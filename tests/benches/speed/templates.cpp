// Compiles to about a megabyte of IR for each of COUNT record types.
#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

template <int N> struct Record {
  std::string name;
  std::vector<double> values;
  int key;
  bool operator<(const Record &other) const { return key < other.key; }
};

template <int N> std::size_t work(const std::string &name) {
  std::vector<Record<N>> list(3);
  std::map<std::string, Record<N>> by_name;
  std::unordered_map<int, std::shared_ptr<Record<N>>> by_key;
  std::deque<Record<N>> queue;
  std::set<Record<N>> sorted;
  list.push_back({name, {1.0}, N});
  std::sort(list.begin(), list.end());
  by_name[name] = list[0];
  by_key[N] = std::make_shared<Record<N>>(list[1]);
  queue.push_back(list[2]);
  sorted.insert(list[0]);
  std::function<int(int)> shifted = [&](int x) { return x + list.size(); };
  return by_name.size() + by_key.size() + queue.size() + sorted.size() + shifted(1);
}

template <int... N> std::size_t all(const std::string &name, std::integer_sequence<int, N...>) {
  return (work<N>(name) + ...);
}

std::size_t entry(const std::string &name) { return all(name, std::make_integer_sequence<int, COUNT>()); }
