#include "core/io/meshes/collada_limits.h"

#include "core/base/message.h"
#include "core/io/meshes/mesh_limits.h"

#include <QMultiHash>
#include <QXmlStreamReader>

namespace scarp {
namespace {

struct ColladaNodes {
    QMultiHash<QString, QString> children; ///< Of each node, by id.
    std::size_t visited = 0;

    void visit(const QString& node, std::size_t depth) {
        checkNodeCount(++visited, depth);
        for (const QString& child : children.values(node)) {
            visit(child, depth + 1);
        }
    }
};

} // namespace

void checkCollada(std::string_view bytes) {
    QXmlStreamReader xml(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    ColladaNodes nodes;
    QStringList open{QString()}; // For each open element, the innermost node.
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isEndElement()) {
            open.removeLast();
        } else if (xml.isStartElement()) {
            checkNodeCount(0, open.size());
            QString node = open.last();
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.name() == u"node" || xml.name() == u"visual_scene") {
                node = (attributes.hasAttribute("id") ? attributes.value("id")
                                                      : attributes.value("name"))
                           .toString();
                node = node.isEmpty() ? QString::number(xml.characterOffset()) : node;
                nodes.children.insert(open.last(), node);
            } else if (xml.name() == u"instance_node") {
                nodes.children.insert(node, attributes.value("url").toString().mid(1));
            }
            open.append(node);
        }
    }
    if (xml.hasError()) {
        throw Error(Message::tr("the COLLADA file is damaged or cut short, at line %1",
                                {std::to_string(xml.lineNumber())}));
    }
    nodes.visit({}, 0);
}

} // namespace scarp
