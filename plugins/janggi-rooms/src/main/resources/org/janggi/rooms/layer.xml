<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE filesystem PUBLIC "-//NetBeans//DTD Filesystem 1.2//EN" "http://www.netbeans.org/dtds/filesystem-1_2.dtd">
<filesystem>
  <folder name="Janggi">
    <folder name="Setup">
      <folder name="online">
        <attr name="summary" bundlevalue="org.janggi.rooms.ui.Bundle#playOnlineSummary"/>
        <file name="org-janggi-rooms-ui-HostOrJoinPanel.instance"/>
      </folder>
    </folder>
    <folder name="Gathering">
      <file name="org-janggi-rooms-ui-InvitationPanel.instance"/>
    </folder>
  </folder>
</filesystem>
