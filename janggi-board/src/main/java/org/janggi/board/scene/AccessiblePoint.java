package org.janggi.board.scene;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.Objects;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;
import org.janggi.board.access.Spoken;
import org.janggi.engine.rules.Point;
import org.janggi.ui.art.Mark;
import org.janggi.ui.art.Picture;
import org.jspecify.annotations.Nullable;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;

/** One point of the board as a button. A component that is never shown stands in for it, as a renderer does for a row. */
@Messages("reachablePoint=The piece in hand can go here")
final class AccessiblePoint implements Accessible {
    private final BoardView board;
    private final Point point;
    private final AccessibleContext context;

    AccessiblePoint(BoardView board, Point point) {
        this.board = board;
        this.point = point;
        context = new StandIn().new Context();
        context.setAccessibleParent(board);
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        return context;
    }

    private boolean isMarked(Mark mark) {
        return board.scene().picture().signs().contains(new Picture.Sign(mark, point));
    }

    private boolean hasCursor() {
        return board.cursor().point().filter(point::equals).isPresent();
    }

    private final class StandIn extends JComponent {
        @Override
        public Rectangle getBounds() {
            return board.boundsOf(point);
        }

        @Override
        public java.awt.Point getLocation() {
            return getBounds().getLocation();
        }

        @Override
        public Dimension getSize() {
            return getBounds().getSize();
        }

        @Override
        public boolean contains(int x, int y) {
            return new Rectangle(getSize()).contains(x, y);
        }

        @Override
        public boolean isShowing() {
            return board.isShowing();
        }

        @Override
        public java.awt.Point getLocationOnScreen() {
            java.awt.Point place = board.getLocationOnScreen();
            place.translate(getBounds().x, getBounds().y);
            return place;
        }

        @Override
        public boolean isFocusOwner() {
            return hasCursor() && board.isFocusOwner();
        }

        @Override
        public void requestFocus() {
            board.requestFocusInWindow();
            board.cursor().showAt(point);
        }

        private final class Context extends AccessibleJComponent implements AccessibleAction {
            @Override
            public String getAccessibleName() {
                return Spoken.point(point, board.scene().picture().pieces().get(point));
            }

            @Override
            public String getAccessibleDescription() {
                boolean reachable = isMarked(Mark.DESTINATION) || isMarked(Mark.CAPTURE);
                return Objects.requireNonNullElse(accessibleDescription, reachable ? Bundle.reachablePoint() : "");
            }

            @Override
            public AccessibleRole getAccessibleRole() {
                return AccessibleRole.PUSH_BUTTON;
            }

            @Override
            public int getAccessibleIndexInParent() {
                return point.index();
            }

            @Override
            public AccessibleStateSet getAccessibleStateSet() {
                AccessibleStateSet states = super.getAccessibleStateSet();
                states.add(AccessibleState.SELECTABLE);
                if (isMarked(Mark.SELECTED)) {
                    states.add(AccessibleState.SELECTED);
                }
                if (hasCursor()) {
                    states.add(AccessibleState.ACTIVE);
                }
                return states;
            }

            @Override
            public AccessibleAction getAccessibleAction() {
                return this;
            }

            @Override
            public int getAccessibleActionCount() {
                return 1;
            }

            @Override
            public @Nullable String getAccessibleActionDescription(int index) {
                return index == 0 ? AccessibleAction.CLICK : null;
            }

            @Override
            public boolean doAccessibleAction(int index) {
                if (index == 0) {
                    Mutex.EVENT.readAccess(() -> {
                        requestFocus();
                        board.press(point);
                    });
                }
                return index == 0;
            }
        }
    }
}
