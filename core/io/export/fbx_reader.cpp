#include "core/io/export/fbx_reader.h"

#include "core/base/message.h"
#include "core/io/export/fbx_stream.h"
#include "core/io/files/little_endian.h"

#include <functional>
#include <unordered_map>

namespace scarp {
namespace {

struct FbxRecord {
    std::string_view name;
    std::string_view properties;
    std::size_t children; ///< Offsets in the file.
    std::size_t end;
};

void visitFbxRecords(std::string_view file, const FbxRecord& parent,
                     const std::function<void(const FbxRecord&)>& visit) {
    for (std::size_t at = parent.children; at < parent.end;) {
        std::string_view rest = file.substr(at, parent.end - at);
        FbxRecord record{};
        record.end = takeLittleEndian<std::uint32_t>(rest);
        if (record.end == 0) {
            return;
        }
        takeLittleEndian<std::uint32_t>(rest); // The number of properties.
        const auto propertyBytes = takeLittleEndian<std::uint32_t>(rest);
        record.name = takeBytes(rest, takeLittleEndian<std::uint8_t>(rest));
        record.properties = takeBytes(rest, propertyBytes);
        record.children = parent.end - rest.size();
        if (record.end < record.children || record.end > parent.end) {
            throw Error(Message::tr("its records overlap"));
        }
        visit(record);
        at = record.end;
    }
}

// A property starts with a letter for its type.

std::int64_t takeFbxId(std::string_view& properties) {
    takeBytes(properties, 1);
    return takeLittleEndian<std::int64_t>(properties);
}

/// Without the class that follows an object's name.
std::string_view takeFbxName(std::string_view& properties) {
    takeBytes(properties, 1);
    const std::string_view text =
        takeBytes(properties, takeLittleEndian<std::uint32_t>(properties));
    return text.substr(0, text.find('\0'));
}

Hash hashOfFbxTransform(std::string_view file, const FbxRecord& model) {
    Hash hash = 0;
    visitFbxRecords(file, model, [&](const FbxRecord& part) {
        visitFbxRecords(file, part, [&](const FbxRecord& setting) {
            std::string_view rest = setting.properties;
            if (takeFbxName(rest).starts_with("Lcl ")) {
                hash = hashOf(hash, hashText(rest));
            }
        });
    });
    return hash;
}

} // namespace

Fingerprints fingerprintsOfFbx(std::string_view bytes) {
    const std::string header = FbxStream::header();
    if (!bytes.starts_with(header)) {
        throw Error(Message::tr("it is not binary FBX 7.4"));
    }
    struct Model {
        std::string_view name;
        Hash transform = 0;
        std::string_view meshName = {};
    };
    std::unordered_map<std::int64_t, std::string_view> meshNames;
    std::unordered_map<std::int64_t, Model> models;
    const auto read = [&](const FbxRecord& record) {
        std::string_view rest = record.properties;
        if (record.name == "Geometry") {
            const std::int64_t id = takeFbxId(rest);
            meshNames[id] = takeFbxName(rest);
        } else if (record.name == "Model") {
            const std::int64_t id = takeFbxId(rest);
            models[id] = {takeFbxName(rest), hashOfFbxTransform(bytes, record)};
        } else if (record.name == "C") {
            takeFbxName(rest);
            if (const auto mesh = meshNames.find(takeFbxId(rest)); mesh != meshNames.end()) {
                models[takeFbxId(rest)].meshName = mesh->second;
            }
        }
    };
    visitFbxRecords(bytes, {{}, {}, header.size(), bytes.size()},
                    [&](const FbxRecord& section) { visitFbxRecords(bytes, section, read); });
    Fingerprints rocks;
    for (const auto& [id, model] : models) {
        if (const auto rock = fingerprintOfNode(model.name, model.meshName, model.transform)) {
            rocks.push_back(*rock);
        }
    }
    return rocks;
}

} // namespace scarp
