#pragma once

#include "render/renderer.h"
#include "ui/document/live_result.h"
#include "ui/viewport/navigation.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace scarp::ui {

/// Draws the live picture. Only the user and a different terrain move its camera.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Call it before making the application.
    static void requestOpenGl();

    Viewport(const Document& document, const LiveResult& result);
    ~Viewport() override;

    const Camera& camera() const { return camera_; }

    /// False while it draws quickly rather than finely, during and just after a drag.
    bool isAtRest() const { return !motion_.isActive(); }

    /// Fits the terrain in the picture, without turning.
    void frameTerrain();

    /// The view that a terrain opens with.
    void resetView();

signals:
    void failed(const QString& reason);

protected:
    void initializeGL() override;
    void paintGL() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// What the camera was last set up for.
    struct Subject {
        int opening;
        Path heightmap;
        HeightmapOptions options;
        Bounds bounds;
    };

    void takePicture();
    bool isOtherSubject(const Subject& subject) const;
    void redrawInMotion();
    void releaseRenderer();
    const Heightfield* terrain() const { return result_.picture().scene.terrain.get(); }

    const Document& document_;
    const LiveResult& result_;
    std::unique_ptr<Renderer> renderer_;
    Camera camera_;
    std::optional<Subject> subject_;
    std::optional<CameraDrag> drag_;
    QTimer motion_; ///< Runs while pictures should be quick rather than fine.
};

} // namespace scarp::ui
