#include "core/io/meshes/ply_header.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"

#include <algorithm>

namespace scarp {
namespace {

std::size_t bytesOfPlyType(std::string_view type) {
    if (type == "double" || type == "float64") {
        return 8;
    }
    if (type.ends_with("char") || type.ends_with("int8")) {
        return 1;
    }
    return type.ends_with("short") || type.ends_with("int16") ? 2 : 4;
}

PlyHeader readPlyHeader(std::string_view bytes) {
    constexpr std::size_t longestHeader = 65536;
    const std::size_t last = bytes.substr(0, longestHeader).find("\nend_header");
    const std::size_t end = last == std::string_view::npos ? last : bytes.find('\n', last + 1);
    if (!bytes.starts_with("ply") || end == std::string_view::npos) {
        throw Error(Message::tr("the PLY is damaged: it has no whole header"));
    }
    PlyHeader header{{}, {}, end + 1};
    for (const std::string_view line : split(bytes.substr(0, last), "\n")) {
        std::vector<std::string_view> words = split(line, " \t");
        std::erase(words, "");
        if (words.size() < 3) {
            continue;
        }
        if (words[0] == "format") {
            header.format = words[1];
        } else if (words[0] == "element") {
            const double count = std::clamp(parseNumber(words[2]).value_or(0), 0.0, 1e12);
            header.elements.push_back({std::string(words[1]), static_cast<std::uint64_t>(count)});
        } else if (words[0] == "property" && !header.elements.empty()) {
            header.elements.back().properties.push_back(
                {std::string(words.back()), bytesOfPlyType(words[words[1] == "list" ? 2 : 1])});
        }
    }
    return header;
}

} // namespace

std::size_t PlyElement::bytes() const {
    std::size_t total = 0;
    for (const PlyProperty& property : properties) {
        total += property.bytes;
    }
    return total;
}

PlyHeader checkedPlyHeader(std::string_view bytes) {
    PlyHeader header = readPlyHeader(bytes);
    const std::string_view body = bytes.substr(header.bytes);
    const bool isText = header.format == "ascii";
    std::uint64_t room = isText ? std::ranges::count(trimmed(body), '\n') + 1 : body.size();
    if (std::ranges::none_of(header.elements, [](const PlyElement& element) {
            return element.count > 0 && (element.name == "face" || element.name == "tristrips");
        })) {
        throw Error(Message::tr("it is a cloud of points with no faces; make a mesh of it first"));
    }
    for (const PlyElement& element : header.elements) {
        const std::size_t corners = element.name == "face" ? 3 : 0;
        const std::uint64_t needed =
            element.count * (isText ? 1 : std::max<std::size_t>(element.bytes() + corners, 1));
        if (needed > room) {
            throw Error(Message::tr("the PLY is damaged: the file is cut short"));
        }
        room -= needed;
    }
    return header;
}

} // namespace scarp
