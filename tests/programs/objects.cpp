// Exceptions, virtual bases, templates, and objects passed and returned by value.
#include <atomic>
#include <cstdio>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Loud {
  std::string name;
  ~Loud() { std::printf("leaving %s\n", name.c_str()); }
};

struct Shape {
  virtual ~Shape() = default;
  virtual double area() const = 0;
};
struct Named {
  virtual std::string name() const { return "nameless"; }
};
struct Square : virtual Shape, Named {
  double side;
  explicit Square(double side) : side(side) {
    if (side < 0) throw std::invalid_argument("negative side");
  }
  double area() const override { return side * side; }
  std::string name() const override { return "square"; }
};

static std::map<std::string, int> tally{{"made", 0}};

static std::vector<std::shared_ptr<Shape>> make(std::vector<double> sides) {
  Loud guard{"make"};
  std::vector<std::shared_ptr<Shape>> shapes;
  for (double side : sides) {
    shapes.push_back(std::make_shared<Square>(side));
    tally["made"]++;
  }
  return shapes;
}

int main() {
  std::atomic<long> total{0};
  for (auto &shape : make({1, 2.5})) {
    total += static_cast<long>(shape->area() * 100);
    std::printf("%s\n", dynamic_cast<Named &>(*shape).name().c_str());
  }
  try {
    try {
      make({3, -1});
    } catch (int) {
      std::puts("wrong handler");
    } catch (const std::logic_error &error) {
      std::printf("caught %s\n", error.what());
      throw 7;
    }
  } catch (int code) {
    std::printf("%d %ld %d\n", code, total.load(), tally.at("made"));
  }
}
