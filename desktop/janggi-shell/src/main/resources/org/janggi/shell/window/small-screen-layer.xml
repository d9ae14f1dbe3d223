<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE filesystem PUBLIC "-//NetBeans//DTD Filesystem 1.2//EN" "http://www.netbeans.org/dtds/filesystem-1_2.dtd">
<filesystem>
  <folder name="Windows2">
    <file name="WindowManager.wswmgr" url="small-screen.wswmgr">
      <attr name="weight" intvalue="200"/>
    </file>
  </folder>
</filesystem>
