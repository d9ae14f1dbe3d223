package org.janggi.rooms.ui;

import java.awt.EventQueue;
import java.awt.event.HierarchyEvent;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.janggi.rooms.client.Invitation;
import org.janggi.rooms.client.RoomClient;
import org.janggi.rooms.client.RoomException;
import org.janggi.rooms.client.RoomProblem;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.jspecify.annotations.Nullable;
import org.openide.awt.StatusDisplayer;
import org.openide.util.NbBundle.Messages;

/** Stands in the setup where the setups and Start would be. */
@Messages({
    "host=Host",
    "join=Join",
    "cancel=Cancel",
    "serverPrompt=Standing server (ws:// or wss://), or empty to host here",
    "invitationPrompt=Paste an invitation",
    "# {0} - a port",
    "hostsHere=Host opens port {0} on this computer. Anyone on your network or VPN can reach it, and whoever has the invitation can play or watch. A friend on another network needs port forwarding, a VPN or a standing server.",
    "hostsThere=Host makes the room on that server, and opens nothing on this computer. Whoever can reach the server and has the invitation can play or watch.",
    "joinHint=When you join, the host has chosen the rules, sides and clock.",
    "opening=Opening the room…",
    "joining=Calling the host…"
})
public final class HostOrJoinPanel extends Form {
    private static final String SERVER = "online.server";

    private final OnlineVenue venue = OnlineVenue.find();
    private final JTextField server = field("online.server", Bundle.serverPrompt());
    private final JTextField invitation = field("online.invitation", Bundle.invitationPrompt());
    private final JButton host = Ui.primary(Ui.button("online.host", Bundle.host(), this::hostOrCancel));
    private final JButton join = Ui.primary(Ui.button("online.join", Bundle.join(), this::joinOrCancel));
    private final Paragraph reach = new Paragraph("", MUTED);
    private final Paragraph message = new Paragraph(Bundle.joinHint(), MUTED);
    private @Nullable CompletableFuture<?> attempt;

    public HostOrJoinPanel() {
        setName("online");
        reach.setName("online.reach");
        message.setName("online.message");
        server.setText(venue.settings().get(SERVER, ""));
        server.addCaretListener(event -> describeReach());
        server.addActionListener(event -> pressIfIdle(host));
        invitation.addActionListener(event -> pressIfIdle(join));
        for (JButton button : List.of(host, join)) {
            button.putClientProperty("JComponent.minimumWidth", 120);
        }
        add(row(server, host));
        add(reach);
        add(row(invitation, join));
        add(message);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                describeReach();
                // An answer that came later would take the place of whatever the player has gone on to.
                if (!isShowing() && attempt != null) {
                    attempt.cancel(false);
                }
            }
        });
        describeReach();
    }

    /** A second Enter in a field must not cancel the first. */
    private void pressIfIdle(JButton button) {
        if (attempt == null) {
            button.doClick();
        }
    }

    private void describeReach() {
        reach.setText(
                server.getText().isBlank()
                        ? Bundle.hostsHere(Integer.toString(RoomClient.port(venue.settings())))
                        : Bundle.hostsThere());
    }

    private void hostOrCancel() {
        Optional<URI> standing = Invitation.server(server.getText());
        if (attempt != null) {
            attempt.cancel(false);
        } else if (standing.isEmpty() && !server.getText().isBlank()) {
            complain(RoomProblem.BAD_SERVER);
        } else {
            venue.settings().put(SERVER, server.getText().strip());
            await(host, Bundle.opening(), venue.rooms().host(venue.terms(), standing.orElse(null)));
        }
    }

    private void joinOrCancel() {
        Optional<Invitation> read = Invitation.parse(invitation.getText())
                .or(() -> Invitation.server(server.getText())
                        .flatMap(standing -> Invitation.parse(standing + " " + invitation.getText())));
        if (attempt != null) {
            attempt.cancel(false);
        } else if (read.isEmpty()) {
            complain(RoomProblem.BAD_INVITATION);
        } else {
            await(
                    join,
                    Bundle.joining(),
                    venue.rooms().join(read.get(), venue.terms().name()));
        }
    }

    /** The button that was pressed cancels meanwhile, so the keyboard stays where it is. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback deals with every outcome.
    private void await(JButton pressed, String words, CompletableFuture<?> started) {
        JButton other = pressed.equals(host) ? join : host;
        String title = pressed.getText();
        pressed.setText(Bundle.cancel());
        other.setEnabled(false);
        say(words, MUTED);
        attempt = started;
        started.whenComplete((seated, failure) -> {
            attempt = null;
            pressed.setText(title);
            other.setEnabled(true);
            if (failure instanceof RoomException refused) {
                complain(refused.problem());
            } else {
                say(Bundle.joinHint(), MUTED);
            }
            if (failure == null) {
                invitation.setText("");
            }
        });
    }

    private void complain(RoomProblem problem) {
        say(problem.words(), "foreground: $Janggi.alert");
        StatusDisplayer.getDefault().setStatusText(problem.words());
    }

    private void say(String words, String style) {
        Ui.styled(message, style);
        message.setText(words);
        revalidate();
        EventQueue.invokeLater(() -> scrollRectToVisible(message.getBounds()));
    }
}
