package org.janggi.rooms.ui;

import org.janggi.rooms.client.RoomClient;
import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;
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
        if (OnlineVenue.find().roomsInUse().filter(RoomClient::isHosting).isEmpty()) {
            return true;
        }
        NotifyDescriptor question = new NotifyDescriptor(
                Bundle.quitQuestion(),
                Bundle.playOnline(),
                NotifyDescriptor.DEFAULT_OPTION,
                NotifyDescriptor.WARNING_MESSAGE,
                new Object[] {Bundle.keepHosting(), Bundle.quitAnyway()},
                Bundle.keepHosting());
        return Bundle.quitAnyway().equals(DialogDisplayer.getDefault().notify(question));
    }

    @Override
    public void close() {
        OnlineVenue.find().roomsInUse().ifPresent(RoomClient::close);
    }
}
