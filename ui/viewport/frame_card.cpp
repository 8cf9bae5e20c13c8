#include "ui/viewport/frame_card.h"

#include "ui/base/qt_text.h"

namespace scarp::ui {

Card frameCardOf(const DrawnFrame& frame) {
    const FrameStatistics& work = frame.work;
    return {Hud::tr("Last frame"),
            {{Hud::tr("Draw calls"), countText(work.drawCalls)},
             {Hud::tr("Triangles"), countText(work.triangles)},
             {Hud::tr("Rocks drawn"), countText(work.rocks)},
             {Hud::tr("Uploaded"), Hud::tr("%1 kB").arg(countText(work.uploadedBytes / 1000))},
             {frame.isSoftware ? Hud::tr("Time, software renderer") : Hud::tr("Time"),
              Hud::tr("%1 ms").arg(countText(std::llround(frame.milliseconds)))}}};
}

} // namespace scarp::ui
