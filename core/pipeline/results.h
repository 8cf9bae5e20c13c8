#pragma once

#include <memory>
#include <type_traits>
#include <vector>

namespace scarp {

/// A kind of result, which stages name to say what they need and make. It is known by its address,
/// so each is declared once, beside the type that it holds.
struct ProductKey {
    const char* name; ///< Plural, for messages.
};

template <class Value>
struct Product : ProductKey {};

template <class Item>
using Shared = std::shared_ptr<const std::vector<Item>>;

template <class Item>
Shared<Item> share(std::vector<Item> items) {
    return std::make_shared<const std::vector<Item>>(std::move(items));
}

/// The products that the stages so far have made. Results accumulate, and are cheap to copy.
class Results {
public:
    bool has(const ProductKey& product) const { return valueOf(product) != nullptr; }

    /// Null if no stage has made it.
    template <class Value>
    const Value* find(const Product<Value>& product) const {
        return static_cast<const Value*>(valueOf(product).get());
    }

    /// For a product that must be there.
    template <class Value>
    const Value& at(const Product<Value>& product) const {
        return *find(product);
    }

    /// As find(), to be kept.
    template <class Value>
    std::shared_ptr<const Value> shared(const Product<Value>& product) const {
        return std::static_pointer_cast<const Value>(valueOf(product));
    }

    template <class Value>
    void set(const Product<Value>& product,
             std::shared_ptr<const std::type_identity_t<Value>> value) {
        std::erase_if(entries_, [&](const Entry& entry) { return entry.product == &product; });
        entries_.push_back({&product, std::move(value)});
    }

private:
    struct Entry {
        const ProductKey* product;
        std::shared_ptr<const void> value;
    };

    const std::shared_ptr<const void>& valueOf(const ProductKey& product) const {
        for (const Entry& entry : entries_) {
            if (entry.product == &product) {
                return entry.value;
            }
        }
        static const std::shared_ptr<const void> none;
        return none;
    }

    std::vector<Entry> entries_;
};

} // namespace scarp
