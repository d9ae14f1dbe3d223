package org.janggi.files.list;

import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.files.read.Listing;
import org.janggi.files.read.Source;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** Names the file, and counts its games. */
@Messages({
    "noList=Open a file of several games to see them here.",
    "# {0} - count",
    "severalFiles={0} files",
    "# {0} - count",
    "listGrowing=Reading… {0} games so far.",
    "# {0} - count",
    "listWhole={0,choice,1#1 game|1<{0,number,integer} games}.",
    "# {0} - count",
    "listCutShort=Only the first {0} games are listed. Import the file to reach them all.",
    "# {0} - count",
    "listFaults={0} cannot be read."
})
final class ListHeader extends JPanel {
    private final JLabel title = Ui.label("", "font: bold");
    private final Paragraph count = new Paragraph("", "font: -1; foreground: $Janggi.muted");

    ListHeader() {
        super(new Stack(2));
        setBorder(BorderFactory.createEmptyBorder(10, 12, 8, 12));
        title.setName("files.title");
        count.setName("files.count");
        count.setText(Bundle.noList());
        add(title);
        add(count);
    }

    void show(Listing listing) {
        List<Source> sources = listing.sources();
        title.setText(sources.size() == 1 ? sources.get(0).name() : Bundle.severalFiles(sources.size()));
        int games = listing.rows().size();
        String extent = switch (listing.extent()) {
            case GROWING -> Bundle.listGrowing(games);
            case WHOLE -> Bundle.listWhole(games);
            case CUT_SHORT -> Bundle.listCutShort(games);
        };
        int faults = listing.faults().size();
        count.setText(faults == 0 ? extent : extent + " " + Bundle.listFaults(faults));
    }
}
