#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace scarp {

/// A dense two-dimensional array, stored row after row.
template <class Value>
class Grid {
public:
    Grid() = default;
    Grid(int columns, int rows, const Value& fill = {})
        : columns_(columns), rows_(rows), values_(static_cast<std::size_t>(columns) * rows, fill) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    bool empty() const { return values_.empty(); }

    bool contains(int column, int row) const {
        return column >= 0 && row >= 0 && column < columns_ && row < rows_;
    }

    Value& at(int column, int row) { return values_[offset(column, row)]; }
    const Value& at(int column, int row) const { return values_[offset(column, row)]; }

    std::span<Value> row(int row) { return values().subspan(offset(0, row), columns_); }
    std::span<const Value> row(int row) const { return values().subspan(offset(0, row), columns_); }

    std::span<Value> values() { return values_; }
    std::span<const Value> values() const { return values_; }

private:
    std::size_t offset(int column, int row) const {
        return static_cast<std::size_t>(row) * columns_ + column;
    }

    int columns_ = 0;
    int rows_ = 0;
    std::vector<Value> values_;
};

} // namespace scarp
