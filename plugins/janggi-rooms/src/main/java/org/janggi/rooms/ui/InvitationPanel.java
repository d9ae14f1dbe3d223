package org.janggi.rooms.ui;

import java.net.URI;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.janggi.engine.remote.Gathering;
import org.janggi.rooms.client.Invitation;
import org.janggi.rooms.client.RoomClient;
import org.janggi.ui.controls.Clipboard;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** Shows the invitation while the players gather. */
@Messages({
    "invitation=Invitation",
    "copied=Copied",
    "forSpectators=Anyone who joins with this invitation now watches the game.",
    "sendIt=Send this to your friend, who pastes it under Play online. Anyone who joins later watches.",
    "# {0} - a port",
    "reachable=Anyone on your network or VPN can reach this computer on port {0}. A friend on another network needs port forwarding, a VPN or a standing server.",
    "# {0} - the usual port",
    "# {1} - the port in use",
    "portWasBusy=Port {0} is busy, so this room uses port {1}. A router that forwards the usual port will not reach it.",
    "onlyThisComputer=This computer is on no network, so nobody else can reach it."
})
public final class InvitationPanel extends Form {
    private final OnlineVenue venue = OnlineVenue.find();
    private final JTextField text = field("online.invitation.text", Bundle.invitation());
    private final JButton copy = Ui.button("online.invitation.copy", Bundle.copyInvitation(), this::copy);
    private final Paragraph use = new Paragraph("", MUTED);
    private final Paragraph reach = new Paragraph("", MUTED);
    private final Paragraph warning = new Paragraph("", "foreground: $Janggi.warning; font: -1");

    public InvitationPanel() {
        text.setEditable(false);
        copy.setPreferredSize(copy.getPreferredSize());
        warning.setName("online.invitation.warning");
        add(row(text, copy));
        add(use);
        add(reach);
        add(warning);
        venue.session().watch(snapshot -> snapshot.gathering().ifPresent(this::showGathering));
    }

    private void showGathering(Gathering gathering) {
        boolean seatIsFree = gathering.choosing() == null;
        CopyInvitationAction.invitation().ifPresent(invitation -> showInvitation(invitation, seatIsFree));
    }

    private void showInvitation(Invitation invitation, boolean seatIsFree) {
        if (!invitation.toString().equals(text.getText())) {
            text.setText(invitation.toString());
            text.setCaretPosition(0);
            copy.setText(Bundle.copyInvitation());
        }
        use.setText(seatIsFree ? Bundle.sendIt() : Bundle.forSpectators());
        boolean hosting = seatIsFree && venue.rooms().isHosting();
        URI first = invitation.addresses().get(0);
        String port = Integer.toString(first.getPort());
        String usual = Integer.toString(RoomClient.port(venue.settings()));
        boolean alone = first.getHost().startsWith("127.");
        reach.setText(Bundle.reachable(port));
        reach.setVisible(hosting && !alone);
        warning.setText(alone ? Bundle.onlyThisComputer() : Bundle.portWasBusy(usual, port));
        warning.setVisible(hosting && (alone || !port.equals(usual)));
        revalidate();
    }

    private void copy() {
        if (Clipboard.copy(text.getText())) {
            copy.setText(Bundle.copied());
        }
    }
}
