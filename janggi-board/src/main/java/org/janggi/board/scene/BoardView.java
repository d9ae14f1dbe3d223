package org.janggi.board.scene;

import java.awt.Rectangle;
import java.awt.event.InputMethodListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.im.InputMethodRequests;
import java.util.Optional;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Point;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The scene as a Swing component. It takes the keyboard, and names its points, which the library's view does not. */
@Messages({"boardName=Board", "# {0} - point", "# {1} - piece", "occupiedPoint={0}, {1}"})
public final class BoardView extends JPanel {
    private final BoardScene scene = new BoardScene();
    private final JComponent view = scene.createView();

    private @Nullable InputMethodRequests composing;

    public BoardView() {
        super(null);
        setName("board");
        setOpaque(false);
        setFocusable(true);
        view.setOpaque(false);
        view.setFocusable(false);
        view.setAutoscrolls(false);
        view.setDropTarget(null);
        view.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
            }
        });
        add(view);
    }

    public BoardScene scene() {
        return scene;
    }

    /** The point under a mouse event of any component. */
    public Optional<Point> pointUnder(MouseEvent event) {
        return scene.grid().pointAt(SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), this));
    }

    /** Lets an input method, as for Hangul, compose text while the board has the keyboard. */
    public <C extends InputMethodRequests & InputMethodListener> void composeWith(C client) {
        composing = client;
        addInputMethodListener(client);
        enableInputMethods(true);
    }

    @Override
    public @Nullable InputMethodRequests getInputMethodRequests() {
        return composing;
    }

    @Override
    public void doLayout() {
        if (scene.grid().width() != getWidth() || scene.grid().height() != getHeight()) {
            view.setBounds(0, 0, getWidth(), getHeight());
            scene.resize(getWidth(), getHeight());
        }
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessiblePoints();
            accessibleContext.setAccessibleName(Bundle.boardName());
        }
        return accessibleContext;
    }

    private final class AccessiblePoints extends AccessibleJPanel {
        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.CANVAS;
        }

        @Override
        public int getAccessibleChildrenCount() {
            return Point.COUNT;
        }

        @Override
        public @Nullable Accessible getAccessibleChild(int index) {
            return index >= 0 && index < Point.COUNT ? describe(Point.ofIndex(index)) : null;
        }

        /** A label that is never shown stands in for the point, as a list's renderer does for a row. */
        private Accessible describe(Point point) {
            Piece piece = scene.picture().pieces().get(point);
            JLabel label = new JLabel(piece == null ? point.toString() : Bundle.occupiedPoint(point, Names.of(piece)));
            Point2D centre = scene.grid().centre(point);
            int half = (int) (scene.grid().unit() / 2);
            label.setBounds(new Rectangle((int) centre.getX() - half, (int) centre.getY() - half, 2 * half, 2 * half));
            label.getAccessibleContext().setAccessibleParent(BoardView.this);
            AccessibleContext context = label.getAccessibleContext();
            return () -> context;
        }
    }
}
