#pragma once

#include "ui/viewport/navigation.h"
#include "ui/viewport/render_thread.h"
#include "ui/viewport/tool_driver.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace scarp::ui {

class Hud;

/// Draws the live picture. Only the user and a different terrain move its camera.
class Viewport : public QWidget {
    Q_OBJECT

public:
    /// Call it before making the application.
    static void requestOpenGl();

    /// Why a viewport could not draw, or empty.
    static QString openGlProblem();

    Viewport(const Document& document, const LiveResult& result);
    ~Viewport() override;

    const Camera& camera() const { return camera_; }

    /// False until the fine picture of the last change is shown, with its marks and figures.
    bool isAtRest() const;

    /// Fits the terrain in the picture, without turning.
    void frameTerrain();

    /// Fills the middle of the picture with `bounds`, looking along `direction` unless it is zero.
    void flyTo(const Bounds& bounds, const Vec3& direction);

    /// Null for none. It stays the caller's.
    void setTool(Tool* tool);
    Tool* tool() const { return driver_.tool(); }

    /// The whole terrain from the air.
    void resetView();
    /// The view that a terrain opens with, unless the project has a bookmark.
    void viewCliff();
    void viewFromTop();

    /// Both need a terrain.
    Bookmark bookmark(const std::string& name) const;
    void goTo(const Bookmark& bookmark);

    const Sun& sun() const { return sun_; }
    void setSun(const Sun& sun);

    /// What it would draw at rest, without a tool's marks.
    FrameInputs plainInputs() const;

    bool isWalking() const { return walk_.has_value(); }
    void setWalking(bool walking);

    void setClay(bool clay);
    void setShowsFaults(bool shows);
    void setShowsChanges(bool shows);
    void setShowsFrameFigures(bool shows);

    /// Pixels along its top that something else covers.
    void setCoveredHeight(int height);

    bool showsManikin() const { return manikin_.has_value(); }
    void setShowsManikin(bool shows);

    /// Keeps the picture as it is now, and starts to compare it with the live one.
    void holdSnapshot();
    bool hasSnapshot() const { return snapshot_ != nullptr; }
    bool isComparing() const { return hasSnapshot() && isComparing_; }
    void setComparing(bool comparing);

    /// The last that was drawn. At rest, it is in device pixels.
    const QImage& frame() const { return renderer_.frame().image; }

    /// The frame with the snapshot that it is compared with, but without the axes and the cards.
    QImage picture() const;

signals:
    void failed(const QString& reason);
    /// It shows a new picture, or may have come to rest.
    void drawn();

    /// Its sun, or whether it walks, shows the manikin, or has or compares a snapshot, may differ.
    void modeChanged();

    /// Metres on the map: the ground in the foreground, once the camera or the terrain is another.
    void lookedAt(const scarp::Vec2& place);

    /// The user wants to put the tool down.
    void toolDismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    // These are in viewport_input.cpp.
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// What the camera was last set up for.
    struct Subject {
        int opening;
        Path heightmap;
        HeightmapOptions options;
        Bounds bounds;
        std::optional<WorkArea> area;
    };

    struct Snapshot {
        explicit Snapshot(Viewport& owner) : renderer(&owner) {}

        Inspector inspector;
        QString summary;
        TemporaryRenderThread renderer;
    };

    void takeResult();
    void takeFrame();
    void requestFrames();
    void refreshHud();
    void followExports();
    bool isOtherSubject(const Subject& subject) const;
    void announceLookout();
    void leaveWalk();
    Vec2 footingInView() const;
    void placeManikin(const Vec2& place);
    QString summary() const;
    void redraw();
    void redrawInMotion();

    const Heightfield* terrain() const { return result_.shownResult().scene.terrain.get(); }

    int dividerPixel() const { return qRound(divider_ * width()); }
    bool isOnDivider(const Vec2& pixel) const;
    std::optional<Ray> liveRayThrough(const Vec2& pixel) const;
    void pointAt(const std::optional<Vec2>& pixel);
    void stride();
    Pointer pointerAt(const Vec2& pixel, Qt::KeyboardModifiers modifiers) const;
    bool isForTool(const QMouseEvent& event) const;
    void showToolMenu(const QMouseEvent& event);
    void followTool();

    /// The tool, if it has a terrain to work on.
    Tool* readyTool() const { return terrain() != nullptr ? tool() : nullptr; }

    const Document& document_;
    const LiveResult& result_;
    Hud* hud_;
    Inspector inspector_;
    ToolDriver driver_;
    std::unique_ptr<Snapshot> snapshot_;
    RenderThread renderer_;
    DrawnFrame litFrame_; ///< The last that drew the ground and the rocks.
    Camera camera_;
    Camera requestedCamera_;
    Sun sun_;
    std::optional<Subject> subject_;
    std::optional<Manikin> manikin_;
    bool isClay_ = false;
    bool showsFaults_ = false;
    bool showsFrameFigures_ = false;
    bool showsChanges_ = false;
    int coveredHeight_ = 0;
    bool isComparing_ = false;
    double divider_ = 0.5; ///< A share of the width.
    QTimer motion_;        ///< Runs while pictures should be quick rather than fine.

    std::optional<Vec2> cursor_;      ///< While it is over the viewport, with no button down.
    std::optional<Vec2> click_;       ///< Where a button went down, until it is dragged away.
    Qt::KeyboardModifiers modifiers_; ///< As of the last event of the mouse.
    std::optional<CameraDrag> drag_;
    bool dragsDivider_ = false;
    std::optional<Walk> walk_;
    QTimer strides_; ///< Runs while a key for walking is down.
    QElapsedTimer sinceStride_;
};

} // namespace scarp::ui
