package org.janggi.board.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Streams a looping GIF. A frame holds only the pixels that changed, and only the one before it is kept in memory. */
final class GifWriter implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final ColorTable colors;
    private int @Nullable [] previous;

    GifWriter(OutputStream out, ColorTable colors) throws IOException {
        this.colors = colors;
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage frame, Duration shown) throws IOException {
        int[] pixels = ColorTable.pixels(frame);
        int width = frame.getWidth();
        byte[] indexes = new byte[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            indexes[i] =
                    previous != null && previous[i] == pixels[i] ? ColorTable.TRANSPARENT : colors.indexOf(pixels[i]);
        }
        BufferedImage changes =
                new BufferedImage(width, frame.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colors.model());
        changes.getRaster().setDataElements(0, 0, width, frame.getHeight(), indexes);
        ImageWriteParam parameters = writer.getDefaultWriteParam();
        parameters.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(changes), parameters);
        metadata.mergeTree(FORMAT, describe(shown));
        writer.writeToSequence(new IIOImage(changes, null, metadata), parameters);
        stream.flush();
        previous = pixels;
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private IIOMetadataNode describe(Duration shown) {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "doNotDispose",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "TRUE",
                        "transparentColorIndex", Integer.toString(Byte.toUnsignedInt(ColorTable.TRANSPARENT)),
                        "delayTime", Long.toString(shown.toMillis() / 10)));
        if (previous == null) {
            // This block means "repeat for ever".
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
