#pragma once

#include "core/io/export/export_text.h"
#include "core/io/export/scene_meshes.h"

// The parts of a .usda file that describe a mesh.
namespace scarp {

/// Writes lines of prims that nest.
class UsdaWriter {
public:
    using Item = std::function<void(std::string&, std::size_t)>;

    explicit UsdaWriter(std::string& text) : text_(text) {}

    void line(std::string_view content);
    void open(std::string_view prim);
    void close();

    /// An attribute with a list of `count` items, on one line.
    void list(std::string_view declaration, std::size_t count, const Item& item,
              std::string_view metadata = {});

    /// In round brackets.
    template <class Reals>
    static void appendTuple(std::string& text, const Reals& numbers) {
        appendDecimals(text.append("("), numbers);
        text += ')';
    }

private:
    static constexpr std::size_t indent = 4;

    std::string& text_;
    std::size_t depth_ = 0;
};

/// In quotes, on one line.
std::string usdText(std::string_view text);

/// A mesh and its materials, inside the open prim whose path is `owner`. Their maps go beside
/// `file`.
void writeUsdMesh(UsdaWriter& out, const std::string& owner, const SceneMeshes& meshes, int entry,
                  Encoded& file);

} // namespace scarp
