<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE filesystem PUBLIC "-//NetBeans//DTD Filesystem 1.2//EN" "http://www.netbeans.org/dtds/filesystem-1_2.dtd">
<filesystem>
  <folder name="Windows2">
    <folder name="Modes">
      <file name="file.wsmode" url="list/file.wsmode"/>
    </folder>
  </folder>
</filesystem>
