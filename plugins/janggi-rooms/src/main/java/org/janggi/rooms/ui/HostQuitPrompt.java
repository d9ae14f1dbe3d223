package org.janggi.rooms.ui;

import org.janggi.rooms.client.RoomClient;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.modules.ModuleInstall;
import org.openide.util.NbBundle.Messages;

/** Warns a host who quits that the room goes too. */
@Messages({
    "quitQuestion=You are hosting a room, and quitting cuts off everyone in it.\nAn unfinished game is kept, and goes on when you start Janggi again.",
    "quitAnyway=Quit anyway",
    "keepHosting=Keep hosting"
})
public final class HostQuitPrompt extends ModuleInstall {
    @Override
    public boolean closing() {
        return OnlineVenue.find().roomsInUse().filter(RoomClient::isHosting).isEmpty()
                || Dialogs.confirm(
                        Bundle.playOnline(), Bundle.quitQuestion(), Bundle.quitAnyway(), Bundle.keepHosting());
    }

    @Override
    public void close() {
        OnlineVenue.find().roomsInUse().ifPresent(RoomClient::close);
    }
}
