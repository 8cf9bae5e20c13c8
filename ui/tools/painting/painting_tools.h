#pragma once

namespace scarp::ui {

class Document;
class FilePicker;
class LiveResult;
class ToolStrip;

/// The brushes and the road tool, with the panel that they share.
void addPaintingTools(ToolStrip& strip, Document& document, const LiveResult& result,
                      FilePicker& picker);

} // namespace scarp::ui
